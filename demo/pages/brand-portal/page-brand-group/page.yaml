protection: { role: kmx_int_brandportal_active }
theme: Light
